/** Lets the call stack run out inside the package. The answers that follow show that it has come to no harm. */
export function overflow(call) {
  const descend = () => {
    call();
    descend();
  };
  try {
    descend();
  } catch (error) {
    if (!/call stack|recursion/.test(error.message)) throw error;
  }
}
