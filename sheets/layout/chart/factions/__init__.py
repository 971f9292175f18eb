"""The powers on the map: their territories, borders and names, and the marks by systems."""
