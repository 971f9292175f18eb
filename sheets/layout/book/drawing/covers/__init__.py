"""The covers: a night sky for the referee, and a navigator's chart for the players."""
