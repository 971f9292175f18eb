"""What either book has for looking things up: phenomena, the index, the rules and the credits."""
