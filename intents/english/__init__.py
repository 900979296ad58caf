"""Everything that is English about reading a command: its sentences, examples, small words and spelling."""
