"""What a referee runs a session from: the cast, trade, rumours, the almanac and the screen."""
