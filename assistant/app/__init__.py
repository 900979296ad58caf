"""The one loop, and all that joins the dialogue to devices, scans and the disk."""
