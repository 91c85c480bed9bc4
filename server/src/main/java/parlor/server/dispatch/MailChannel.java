package parlor.server.dispatch;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;

import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.protocol.Notice;
import parlor.protocol.http.Outcome;
import parlor.server.concurrent.WorkerPool;
import parlor.server.errors.Refusal;
import parlor.server.mail.Mail;
import parlor.server.mail.MailException;
import parlor.server.mail.Mailer;
import parlor.server.metrics.DeliveryCounts;
import parlor.server.push.PushResult.Status;
import parlor.server.storage.Database;

import java.util.concurrent.CompletableFuture;

/** Hands mail to the host's server, on threads of its own. */
public final class MailChannel implements Channel, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(MailChannel.class);
    private static final int THREADS = 2;

    /** Few enough that each is sent within its lease, even by a server that times out. */
    private static final int MOST_WAITING = 16;

    private static final Outcome CROWDED = new Outcome(Status.POSTPONED, Dispatcher.SWEEP_INTERVAL);

    private final Mailer mailer;
    private final MailWriter writer;
    private final MeterRegistry meters;
    private final DeliveryCounts counts;
    private final WorkerPool threads = new WorkerPool("mail", THREADS, MOST_WAITING);

    public MailChannel(
            Mailer mailer, MailWriter writer, MeterRegistry meters, DeliveryCounts counts) {
        this.counts = counts;
        this.mailer = mailer;
        this.writer = writer;
        this.meters = meters;
    }

    @Override
    public CompletableFuture<Outcome> send(Dispatch dispatch, @Nullable Notice notice) {
        var outcome = new CompletableFuture<Outcome>();
        threads.run(
                () -> writer.write(dispatch, notice).map(this::send).orElse(Outcome.DONE),
                outcome::complete,
                failure -> {
                    boolean crowded =
                            failure instanceof Refusal refusal && refusal.code().equals("busy");
                    if (!crowded && !Database.isOutage(failure)) {
                        LOG.warn("Cannot write a mail", failure);
                    }
                    outcome.complete(crowded ? CROWDED : Outcome.FAILED);
                });
        return outcome;
    }

    private Outcome send(Mail mail) {
        try {
            mailer.send(mail);
            count("accepted");
            counts.sent();
            return Outcome.DONE;
        } catch (MailException failure) {
            count("failed");
            counts.failed(String.valueOf(failure.getMessage()));
            LOG.warn("A mail was not sent. {}", failure.getMessage());
            return failure.isPermanent() ? Outcome.DONE : Outcome.FAILED;
        }
    }

    private void count(String outcome) {
        Counter.builder("parlor.mails")
                .description("Mails offered to the mail server")
                .tag("outcome", outcome)
                .register(meters)
                .increment();
    }

    @Override
    public void close() {
        threads.close();
    }
}
