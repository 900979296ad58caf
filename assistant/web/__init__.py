"""The table page and the seat pages. They know no rules, and see the game only through its views."""
