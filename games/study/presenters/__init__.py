"""What the study pages show, in words and ready for their templates."""
