"""The clock, and when reminders and deadlines fall due on it.

No undo restores a seat's account of time. `changes/timing.py` says which moves bring a new turn's
time, and `schedule` looks ahead from the accounts.
"""
