"""How content looks: the style sheet, its properties and how they are inherited."""
