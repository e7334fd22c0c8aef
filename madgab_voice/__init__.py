"""Mad Gab with an offline automatic judge."""
