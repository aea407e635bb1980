package org.lexitally.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.fontbox.FontBoxFont;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.pdmodel.font.CIDFontMapping;
import org.apache.pdfbox.pdmodel.font.FontMapper;
import org.apache.pdfbox.pdmodel.font.FontMappers;
import org.apache.pdfbox.pdmodel.font.FontMapping;
import org.apache.pdfbox.pdmodel.font.PDCIDSystemInfo;
import org.apache.pdfbox.pdmodel.font.PDFontDescriptor;
import org.apache.pdfbox.text.PDFTextStripper;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.file.TextFile;

/** The text of a PDF file. Only this class loads PDFBox. */
final class PdfText {
    /** PDFBox logs each oddity of a font. Java forgets the level of a logger that nobody holds. */
    private static final Logger LOG = Logger.getLogger("org.apache");

    static {
        LOG.setLevel(Level.OFF);
        FontMappers.set(new OneFont());
    }

    private PdfText() {}

    static String of(TextFile file) {
        try (InputStream bytes = file.opener().open();
                PDDocument document = Loader.loadPDF(new RandomAccessReadBuffer(bytes))) {
            var stripper = new PDFTextStripper();
            stripper.setLineSeparator("\n");
            stripper.setPageEnd("\n");
            String text = stripper.getText(document);
            if (text.isBlank()) {
                throw new InputException(
                        file.name() + " has no text. If it is a scan, run text recognition (OCR) on it first.");
            }
            return text;
        } catch (InvalidPasswordException e) {
            throw new InputException(file.name() + " needs a password. Save a copy without one.");
        } catch (InputException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // The library has no one exception for a damaged file.
            throw new InputException(
                    file.name() + " is no sound PDF file. Open it in a PDF viewer, and save or print it anew.");
        }
    }

    /**
     * Stands in for each font that a file does not embed. PDFBox would otherwise search the system's fonts, write a list
     * of them to the user's home folder, and space the words by whatever it finds on this computer.
     */
    private static final class OneFont implements FontMapper {
        private final TrueTypeFont font;

        OneFont() {
            try (InputStream bytes = PDDocument.class.getResourceAsStream(
                    "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf")) {
                font = new TTFParser().parse(new RandomAccessReadBuffer(bytes));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        public FontMapping<TrueTypeFont> getTrueTypeFont(String name, PDFontDescriptor descriptor) {
            return new FontMapping<>(font, true);
        }

        @Override
        public FontMapping<FontBoxFont> getFontBoxFont(String name, PDFontDescriptor descriptor) {
            return new FontMapping<>(font, true);
        }

        @Override
        public CIDFontMapping getCIDFont(String name, PDFontDescriptor descriptor, PDCIDSystemInfo system) {
            return new CIDFontMapping(null, font, true);
        }
    }
}
