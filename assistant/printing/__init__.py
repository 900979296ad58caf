"""What goes on paper: the printable kit, and a game's keepsake."""
