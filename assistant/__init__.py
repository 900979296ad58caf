"""The program: rules, dialogue, devices and the loop that joins them."""
