/** Under a display name, which anyone can take, the name that only one person has. */
export function Username({ children }: { children?: string }) {
  if (!children) return null;
  return (
    <small class="clipped">
      @<bdi>{children}</bdi>
    </small>
  );
}
