"""Transactions, migrations, backups, and files that must be refused untouched."""
