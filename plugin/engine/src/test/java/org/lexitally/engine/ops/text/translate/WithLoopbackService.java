package org.lexitally.engine.ops.text.translate;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a server of its own, and translations through it with an empty cache. */
abstract class WithLoopbackService {
    @TempDir
    Path cache;

    LoopbackService server;
    Translations trial;

    private final Service service;

    WithLoopbackService(Service service) {
        this.service = service;
    }

    @BeforeEach
    final void start() throws IOException {
        server = new LoopbackService(service);
        trial = new Translations(server, cache.resolve("kept"));
    }

    @AfterEach
    final void stop() {
        server.close();
    }
}
