package parlor.server.community;

import parlor.protocol.User;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Masks a person's names for everyone but themselves and their friends. It may block. */
public record StrangerNames(Community community, Function<User, List<User>> friendsOf) {
    /** The viewer is empty for someone who is signed out. */
    public String shown(String name, User owner, Optional<User> viewer) {
        String masked = community.forStrangers(name);
        boolean known = !masked.equals(name)
                && viewer.stream()
                        .flatMap(me -> Stream.concat(Stream.of(me), friendsOf.apply(me).stream()))
                        .anyMatch(user -> user.id().equals(owner.id()));
        return known ? name : masked;
    }

    public User shown(User owner, Optional<User> viewer) {
        return owner.withName(shown(owner.name(), owner, viewer));
    }
}
