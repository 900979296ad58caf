"""Which commands fit now, and how one that is heard is carried out or refused."""
