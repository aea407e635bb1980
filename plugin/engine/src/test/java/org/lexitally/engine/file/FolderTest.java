package org.lexitally.engine.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderTest {
    @Test
    void filesComeInNaturalOrderWithoutHiddenOnesLockFilesAndFolders(@TempDir Path folder) throws IOException {
        for (String name :
                List.of("p10.txt", "P2.docx", "p003.txt", "a.txt", "p0.txt", "~$P2.docx", ".DS_Store", "Thumbs.db")) {
            Files.createFile(folder.resolve(name));
        }
        Files.createDirectory(folder.resolve("old"));
        assertThat(Folder.files(folder))
                .map(path -> path.getFileName().toString())
                .containsExactly("a.txt", "p0.txt", "P2.docx", "p003.txt", "p10.txt");
    }
}
