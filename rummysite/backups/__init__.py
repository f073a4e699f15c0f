"""Backups: a zip of each table's rows, with the migrations that give them their shape."""
