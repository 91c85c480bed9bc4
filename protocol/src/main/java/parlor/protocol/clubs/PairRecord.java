package parlor.protocol.clubs;

import parlor.protocol.User;

/** Rounds played with this person as a partner, and as an opponent. */
public record PairRecord(
        User user, int together, int wonTogether, int against, int won, int lost) {}
