// The server of protocol.hpp for the JVM: WarmServer FOLDER CLASS [ARGUMENT...]
//
// Each run loads the program's classes anew, so their static fields start afresh, while the
// library stays loaded and compiled.
import java.io.*;
import java.lang.reflect.*;
import java.nio.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;

public final class WarmServer {
  private static final int MARK = 0x6D726177;

  private static volatile Integer exitStatus;
  private static volatile boolean hasCrashed;

  private static final class Exit extends Error {
    Exit() { super(null, null, false, false); }
  }

  // The program calls this in place of System.exit.
  public static void exit(int status) {
    if (exitStatus == null) exitStatus = status & 0xFF;
    throw new Exit();
  }

  private static final class Loader extends ClassLoader {
    private static final Map<String, byte[]> classes = new Hashtable<>();
    private final Path folder;

    Loader(Path folder) {
      super(WarmServer.class.getClassLoader());
      this.folder = folder;
    }

    // The program's classes are looked for first, since a miss in the library is slow.
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
      byte[] bytes = classes.computeIfAbsent(name, this::read);
      if (bytes.length == 0) return super.loadClass(name, resolve);
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }

    private byte[] read(String name) {
      try {
        return withOurExit(Files.readAllBytes(folder.resolve(name.replace('.', '/') + ".class")));
      } catch (IOException absent) {
        return new byte[0];
      }
    }
  }

  // Adds this class to the constant pool, and makes it the owner of each reference to System.exit.
  // Section 4.4 of the JVM's specification gives the pool's layout.
  private static byte[] withOurExit(byte[] bytes) throws IOException {
    final int text = 1, wholeLong = 5, realDouble = 6, type = 7, method = 10;
    final int[] sizes = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    ByteBuffer file = ByteBuffer.wrap(bytes);
    int count = file.getChar(8);
    int[] starts = new int[count];
    String[] texts = new String[count];
    int end = 10;
    for (int index = 1; index < count; index++) {
      int tag = bytes[end];
      int length = tag == text ? file.getChar(end + 1) : 0;
      starts[index] = end + 1;
      texts[index] = new String(bytes, end + 3, length, StandardCharsets.ISO_8859_1);
      end += 1 + sizes[tag] + length;
      if (tag == wholeLong || tag == realDouble) index++;
    }
    for (int start : starts) {
      if (start == 0 || bytes[start - 1] != method) continue;
      String owner = texts[file.getChar(starts[file.getChar(start)])];
      String name = texts[file.getChar(starts[file.getChar(start + 2)])];
      if (owner.equals("java/lang/System") && name.equals("exit")) {
        file.putChar(start, (char) (count + 1));
      }
    }
    file.putChar(8, (char) (count + 2));
    ByteArrayOutputStream changed = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(changed);
    out.write(bytes, 0, end);
    out.write(text);
    out.writeUTF(WarmServer.class.getName());
    out.write(type);
    out.writeChar(count);
    out.write(bytes, end, bytes.length - end);
    return changed.toByteArray();
  }

  private static void callMain(Path folder, String entry, String[] arguments) {
    try {
      Method main = Class.forName(entry, true, new Loader(folder)).getMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) arguments);
    } catch (ReflectiveOperationException | Error failure) {
      hasCrashed = true;
      if (exitStatus == null) failure.printStackTrace();
    }
  }

  // Many programs work in a thread of their own, for its larger stack.
  private static int run(Path folder, String entry, String[] arguments) throws Exception {
    exitStatus = null;
    hasCrashed = false;
    callMain(folder, entry, arguments);
    Thread[] threads = new Thread[Thread.activeCount() + 8];
    for (int i = Thread.enumerate(threads); i-- > 0; ) {
      if (threads[i] != Thread.currentThread() && !threads[i].isDaemon()) threads[i].join();
    }
    return exitStatus != null ? exitStatus : hasCrashed ? 1 : 0;
  }

  private static ByteBuffer receive(DataInputStream judge, int size) throws IOException {
    byte[] bytes = new byte[size];
    judge.readFully(bytes);
    return ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());
  }

  public static void main(String[] words) throws Exception {
    DataInputStream requests = new DataInputStream(System.in);
    OutputStream replies = new FileOutputStream(FileDescriptor.out);
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    ByteArrayOutputStream error = new ByteArrayOutputStream();
    for (int status = 0, microseconds = 0; ; ) {
      ByteBuffer reply = ByteBuffer.allocate(24 + output.size() + error.size());
      reply.order(ByteOrder.nativeOrder()).putInt(MARK).putInt(status).putInt(microseconds);
      reply.putInt(0).putInt(output.size()).putInt(error.size());
      replies.write(reply.put(output.toByteArray()).put(error.toByteArray()).array());
      output.reset();
      error.reset();

      ByteBuffer request = receive(requests, 8);
      String further = new String(receive(requests, request.getInt()).array());
      List<String> arguments = new ArrayList<>(Arrays.asList(words).subList(2, words.length));
      arguments.addAll(Arrays.asList(further.split("\0", -1)));
      arguments.remove(arguments.size() - 1);
      System.setIn(new ByteArrayInputStream(receive(requests, request.getInt()).array()));
      System.setOut(new PrintStream(output));
      System.setErr(new PrintStream(error));
      long start = System.nanoTime();
      status = run(Paths.get(words[0]), words[1], arguments.toArray(new String[0]));
      microseconds = (int) ((System.nanoTime() - start) / 1000);
    }
  }
}
