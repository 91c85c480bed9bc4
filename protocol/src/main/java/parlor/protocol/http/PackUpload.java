package parlor.protocol.http;

/**
 * What became of a file's questions.
 *
 * @param repeats those that the pack had already
 */
public record PackUpload(int added, int repeats) {}
