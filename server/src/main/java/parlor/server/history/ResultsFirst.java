package parlor.server.history;

import org.jdbi.v3.core.Jdbi;

import parlor.server.concurrent.WorkerPool;
import parlor.server.errors.Refusal;
import parlor.server.http.Authenticator;
import parlor.server.http.Request;
import parlor.server.http.Router;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Holds a request for history or standings until the games that had ended are counted. While
 * counting is blocked, someone whose own game is missing is told so, and the others are answered.
 */
public record ResultsFirst(
        ResultCounter counter, Jdbi jdbi, Authenticator authenticator, WorkerPool sql)
        implements Router.Gate {
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    @Override
    public void pass(Request request, Runnable proceed, Consumer<RuntimeException> fail) {
        var unused = counter.caughtUp()
                .completeOnTimeout(false, PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                .thenAccept(caughtUp -> {
                    if (caughtUp) {
                        proceed.run();
                    } else {
                        sql.run(
                                () -> hasUncountedGame(request),
                                own -> decide(own, proceed, fail),
                                fail);
                    }
                });
    }

    private boolean hasUncountedGame(Request request) {
        return authenticator
                .sender(request)
                .filter(me -> jdbi.withHandle(handle -> PendingResults.existFor(handle, me.user())))
                .isPresent();
    }

    private static void decide(boolean own, Runnable proceed, Consumer<RuntimeException> fail) {
        if (own) {
            fail.accept(new Refusal(
                    "unavailable",
                    "Your last game is still being counted. Try again in a moment."));
        } else {
            proceed.run();
        }
    }
}
