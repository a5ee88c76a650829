"""A convention packet: everything for each table, collated for the copy shop."""
