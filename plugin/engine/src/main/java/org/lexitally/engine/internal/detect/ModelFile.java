package org.lexitally.engine.internal.detect;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import opennlp.tools.ml.model.AbstractModel;
import opennlp.tools.ml.model.AbstractModelReader;
import opennlp.tools.ml.model.BinaryFileDataReader;
import opennlp.tools.ml.model.Context;

/**
 * The content of OpenNLP's model file. The library's usual loader needs a logger, and a factory class under the name
 * that it had before the relocation. This reader, on which that one is built, needs neither.
 */
final class ModelFile extends AbstractModelReader {
    /** ISO 639-3 codes. */
    final String[] languages;

    final String[] ngrams;

    /** For each n-gram, the languages in which training met it, and its weights for them. */
    final Context[] weights;

    private ModelFile(byte[] content) throws IOException {
        super(new BinaryFileDataReader(new DataInputStream(new ByteArrayInputStream(content))));
        checkModelType();
        // Two constants that no model uses any longer.
        readInt();
        readDouble();
        languages = getOutcomes();
        int[][] patterns = getOutcomePatterns();
        ngrams = getPredicates();
        weights = getParameters(patterns);
    }

    static ModelFile read() {
        try (InputStream file = Objects.requireNonNull(ModelFile.class.getResourceAsStream("/langdetect-183.bin"));
                var archive = new ZipInputStream(file)) {
            for (ZipEntry entry = archive.getNextEntry(); entry != null; entry = archive.getNextEntry()) {
                if (entry.getName().equals("langdetect.model")) {
                    return new ModelFile(archive.readAllBytes());
                }
            }
            throw new IOException("The archive holds no language model.");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void checkModelType() throws IOException {
        if (!readUTF().equals("GIS")) {
            throw new IOException("The language model is not a maximum entropy model.");
        }
    }

    @Override
    public AbstractModel constructModel() {
        throw new UnsupportedOperationException("NgramModel takes the place of the library's model.");
    }
}
