"""From a position to APRender: glyphs for men, a scene of what to show, a layout to place it."""
