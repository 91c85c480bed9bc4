/** Three problems racing down a track. */
export function Art() {
  return (
    <div class="sm-art fill" aria-hidden="true">
      {["48 + 37", "7 × 12", "96 ÷ 8"].map((problem) => (
        <div key={problem}>
          <span>{problem}</span>
        </div>
      ))}
    </div>
  );
}
