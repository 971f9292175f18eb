"""A form for any record, from what its fields declare and the words in `labels.toml`."""
