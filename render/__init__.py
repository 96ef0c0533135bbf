"""Views in; pictures, alt text and narration out."""
