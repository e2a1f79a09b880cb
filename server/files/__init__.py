"""Reading catalogues and rosters, and writing exports."""
