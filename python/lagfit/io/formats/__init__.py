"""Binary files, each read by its format's own library."""
