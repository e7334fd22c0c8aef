"""The party screen: a local page that draws a session's views and sends it commands."""
