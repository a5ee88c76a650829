"""An event with everything rolled. What a packet has saved is read back, and only what is lacking is rolled."""
