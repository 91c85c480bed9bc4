package parlor.protocol.clubs;

/** Says whether I will come to the night at this time. */
public record AnswerForm(long startsAt, boolean coming) {}
