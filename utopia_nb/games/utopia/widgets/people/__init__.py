"""What Utopia adds to the Sphere tab."""
