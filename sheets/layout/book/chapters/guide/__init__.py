"""The chapters of the pilot's guide, and the back of the leaflet."""
