package parlor.server.browser;

import org.junit.jupiter.api.Test;

import parlor.server.testing.Relay;
import parlor.server.testing.TestPostgres;

import java.io.IOException;

class DatabaseOutageBrowserTest extends BrowserScenario {
    @Test
    void theTableSaysItIsPausedAndShowsACardOnlyOnceItIsStored() throws IOException {
        try (var database = new Relay(TestPostgres.port())) {
            server.withDatabaseThrough(database).start();
            Visitor south = phone().beside(spadesAtSouthsTurn().seat(0));
            expect(south.hand()).hasCount(13);

            database.cut();
            south.playCard();
            expect(south.text("Paused until")).isVisible();
            expect(south.hand()).hasCount(13);
            database.restore();

            expect(south.hand()).hasCount(12);
            expect(south.text("Paused until")).isHidden();
        }
    }
}
