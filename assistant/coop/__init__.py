"""What Co-Op needs beside its rules: drawings that the host can dictate, and the referee."""
