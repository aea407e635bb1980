package org.lexitally.engine.ops.text.translate;

/**
 * A part of a text that is sent and cached by itself.
 *
 * @param gap the white space between its translation and that of the piece before
 */
record TextPiece(String gap, String text) {}
