"""Running a site: the local server, and the sweeper that does what is due."""
