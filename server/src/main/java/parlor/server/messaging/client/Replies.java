package parlor.server.messaging.client;

import org.jdbi.v3.core.ConnectionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.protocol.Codec;
import parlor.protocol.client.ClientMessage;
import parlor.protocol.server.ServerMessage;
import parlor.protocol.server.ServerMessage.Ack;
import parlor.protocol.server.ServerMessage.ErrorReply;
import parlor.server.errors.Refusal;
import parlor.server.storage.Database;

import java.util.List;

/** Answers a client's message from outside a room. Any thread may call it. */
public final class Replies {
    private static final Logger LOG = LoggerFactory.getLogger(Replies.class);

    private final ClientSender clients;
    private final Codec codec;

    public Replies(ClientSender clients, Codec codec) {
        this.clients = clients;
        this.codec = codec;
    }

    public void ack(Caller caller, Ack ack) {
        answer(caller, ack);
    }

    /**
     * An error promises that nothing happened, so when that is in doubt the socket closes instead.
     */
    public void fail(Caller caller, ClientMessage message, RuntimeException failure) {
        // A message that could not even be looked up may be a repeat of one that was accepted.
        boolean inDoubt = failure instanceof Refusal given
                ? given.code().equals("busy") && RepeatedMessages.areRecognised(message)
                : !(failure instanceof ConnectionException) && Database.isOutage(failure);
        if (inDoubt) {
            drop(caller);
        } else {
            answer(caller, errorFor(message, failure));
        }
    }

    /** The error for a message that has had no effect. A failure that is a bug is logged. */
    public static ErrorReply errorFor(ClientMessage message, RuntimeException failure) {
        Refusal refusal;
        if (failure instanceof Refusal given) {
            refusal = given;
        } else if (failure instanceof ConnectionException) {
            refusal = Refusal.unavailable();
        } else {
            LOG.error("Cannot handle a {}", message.getClass().getSimpleName(), failure);
            refusal = Refusal.internalError();
        }
        return new ErrorReply(message.id(), refusal.code(), refusal.getMessage());
    }

    private void answer(Caller caller, ServerMessage answer) {
        clients.deliver(
                caller.connection(), List.of(new Delivery.Frame(codec.encode(answer), true)));
    }

    /** Closes the socket, so that the client sends its unanswered messages again. */
    public void drop(Caller caller) {
        clients.drop(caller.connection());
    }
}
