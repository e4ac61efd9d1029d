"""The contract that every game meets, and the referee that runs it. Private."""
