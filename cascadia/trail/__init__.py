"""The trail: solo challenges, which are data in challenges.json, and their goals."""
