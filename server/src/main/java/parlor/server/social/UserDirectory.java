package parlor.server.social;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.server.messaging.UserCommand;
import parlor.server.messaging.UserPost;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ScheduledExecutorService;

/** The people online at this server, and local delivery to them, all on one event loop. */
public final class UserDirectory implements UserPost {
    private final Map<String, Person> people = new HashMap<>();
    private final ScheduledExecutorService loop;
    private volatile @Nullable Neighbourhood neighbourhood;

    public UserDirectory(ScheduledExecutorService loop) {
        this.loop = loop;
    }

    /**
     * Comes before the first command. It is a second step because the neighbourhood leads back
     * here.
     */
    public void open(Neighbourhood shared) {
        neighbourhood = shared;
    }

    @Override
    public void send(String user, UserCommand command) {
        loop.execute(() -> deliver(user, command));
    }

    private void deliver(String user, UserCommand command) {
        Neighbourhood shared = requireNonNull(neighbourhood);
        if (command instanceof UserCommand.Connected) {
            people.computeIfAbsent(
                    user, id -> new Person(id, shared, loop, () -> people.remove(id)));
        }
        Person person = people.get(user);
        if (command instanceof UserCommand.InviteOffered offered) {
            shared.invites().offer(offered.sender(), offered.message(), person != null);
        } else if (person != null) {
            person.handle(command);
        }
    }
}
