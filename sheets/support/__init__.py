"""What any floor may use: errors, files, words, dice and limits."""
