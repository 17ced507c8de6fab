"""What every game shares: actions, time, views, the record and the referee."""
