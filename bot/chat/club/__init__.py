"""`/club` and `/league`, and the errands that keep their threads and posts."""
