package org.lexitally.engine.ops.text.transcript;

/**
 * A line of a transcript that is not blank.
 *
 * @param text without the spaces around it
 * @param boldLength how many characters at its start are bold
 * @param opensBlock whether it follows a blank line, or is the first of a cue
 */
record TranscriptLine(int number, String text, int boldLength, boolean opensBlock, boolean indented) {
    TranscriptLine withText(String other) {
        return new TranscriptLine(number, other.strip(), 0, opensBlock, indented);
    }

    /** Without its first characters, and the spaces after them. */
    TranscriptLine from(int index) {
        String rest = text.substring(index).strip();
        return new TranscriptLine(
                number, rest, Math.max(0, boldLength - (text.length() - rest.length())), opensBlock, indented);
    }
}
