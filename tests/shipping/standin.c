/* Stands in for Android: the NDK's functions with their real signatures, Panda3D's app, and a
   Java that has a few classes. The tables are filled by name from Android's own jni.h. */
#include <jni.h>
#include <pthread.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/types.h>

/* What the tests set, and what they read back. */
int rotation, has_cutout_api, has_sensor, crash_on_touch, bars[4], cutout[4];
int passed_to_panda, window_flags, sensor_on, open_frames;

typedef struct { int32_t type, source, action, key; size_t count; int32_t *ids; float *places; int32_t device; float *axes; } AInputEvent;
int32_t AInputEvent_getType(const AInputEvent *e) { return e->type; }
int32_t AInputEvent_getDeviceId(const AInputEvent *e) { return e->device; }
int32_t AInputEvent_getSource(const AInputEvent *e) { return e->source; }
int32_t AKeyEvent_getAction(const AInputEvent *e) { return e->action; }
int32_t AKeyEvent_getKeyCode(const AInputEvent *e) { return e->key; }
int32_t AMotionEvent_getAction(const AInputEvent *e) { if (crash_on_touch) raise(SIGSEGV); return e->action; }
size_t AMotionEvent_getPointerCount(const AInputEvent *e) { return e->count; }
int32_t AMotionEvent_getPointerId(const AInputEvent *e, size_t at) { return e->ids[at]; }
float AMotionEvent_getX(const AInputEvent *e, size_t at) { return e->places[2 * at]; }
float AMotionEvent_getY(const AInputEvent *e, size_t at) { return e->places[2 * at + 1]; }
float AMotionEvent_getAxisValue(const AInputEvent *e, int32_t axis, size_t at) {
    if (e->type != 2 || at >= e->count) abort();
    return e->axes[axis];
}

typedef struct { int references; pthread_t thread; } ALooper;
typedef struct {
    int32_t version, sensor, type, reserved0;
    int64_t timestamp;
    union { float data[16]; uint64_t u64[8]; };
    uint32_t flags;
    int32_t reserved1[3];
} ASensorEvent;
static ALooper looper;
static char manager, sensor, queue;
static ASensorEvent samples[256];
static size_t samples_sent, samples_taken;

ALooper *ALooper_prepare(int options) { looper = (ALooper){0, pthread_self()}; return options == 1 ? &looper : NULL; }
void ALooper_acquire(ALooper *held) { held->references++; }
void *ASensorManager_getInstance(void) { return &manager; }
const void *ASensorManager_getDefaultSensor(void *m, int type) { return m == &manager && type == 1 && has_sensor ? &sensor : NULL; }
void *ASensorManager_createEventQueue(void *m, ALooper *l, int ident, void *callback, void *data) {
    int usable = l && l->references && !pthread_equal(l->thread, pthread_self());
    return m == &manager && usable && ident >= 0 && !callback ? &queue : NULL;
}
static void expect(int condition) { if (!condition) abort(); }
int ASensorEventQueue_enableSensor(void *q, const void *s) { expect(q == &queue && s == &sensor); sensor_on = 1; return 0; }
int ASensorEventQueue_disableSensor(void *q, const void *s) { expect(q == &queue && s == &sensor); sensor_on = 0; return 0; }
int ASensorEventQueue_setEventRate(void *q, const void *s, int32_t microseconds) { expect(sensor_on); return 0; }
ssize_t ASensorEventQueue_getEvents(void *q, ASensorEvent *events, size_t count) {
    size_t given = 0;
    expect(q == &queue);
    while (given < count && samples_taken < samples_sent) events[given++] = samples[samples_taken++ % 256];
    return given;
}

/* An object is the name of its class. As on Android, a call with an exception pending aborts. */
static char activity_class[] = "android/app/NativeActivity";
static struct Method { const char *owner, *name, *signature; int *number; char *object; } methods[] = {
#define OBJECT(owner, name, result) {owner, name, "()L" result ";", NULL, result}
#define SIDES(owner, name, values) \
    {owner, name "Left", "()I", values}, {owner, name "Top", "()I", values + 1}, \
    {owner, name "Right", "()I", values + 2}, {owner, name "Bottom", "()I", values + 3}
    OBJECT(activity_class, "getWindowManager", "android/view/WindowManager"),
    OBJECT("android/view/WindowManager", "getDefaultDisplay", "android/view/Display"),
    {"android/view/Display", "getRotation", "()I", &rotation},
    OBJECT(activity_class, "getWindow", "android/view/Window"),
    OBJECT("android/view/Window", "getDecorView", "android/view/View"),
    OBJECT("android/view/View", "getRootWindowInsets", "android/view/WindowInsets"),
    OBJECT("android/view/WindowInsets", "getDisplayCutout", "android/view/DisplayCutout"),
    SIDES("android/view/WindowInsets", "getSystemWindowInset", bars),
    SIDES("android/view/DisplayCutout", "getSafeInset", cutout),
};
static jboolean pending;
static jboolean exception_check(JNIEnv *env) { return pending; }
static void exception_clear(JNIEnv *env) { pending = 0; }
static jint push_frame(JNIEnv *env, jint capacity) { open_frames++; return 0; }
static jobject pop_frame(JNIEnv *env, jobject kept) { open_frames--; return kept; }
static jclass class_of(JNIEnv *env, jobject object) { expect(object && open_frames && !pending); return object; }
static jmethodID method_of(JNIEnv *env, jclass owner, const char *name, const char *signature) {
    for (struct Method *m = methods; m < methods + sizeof methods / sizeof *m; m++)
        if (!strcmp(m->owner, owner) && !strcmp(m->name, name) && !strcmp(m->signature, signature)
                && (has_cutout_api || strcmp(name, "getDisplayCutout")))
            return (jmethodID)m;
    pending = 1;
    return NULL;
}
static jobject call_object(JNIEnv *env, jobject o, jmethodID m, const jvalue *a) { return ((struct Method *)m)->object; }
static jint call_int(JNIEnv *env, jobject o, jmethodID m, const jvalue *a) { return *((struct Method *)m)->number; }
static const struct JNINativeInterface functions = {
    .ExceptionCheck = exception_check, .ExceptionClear = exception_clear,
    .PushLocalFrame = push_frame, .PopLocalFrame = pop_frame,
    .GetObjectClass = class_of, .GetMethodID = method_of,
    .CallObjectMethodA = call_object, .CallIntMethodA = call_int,
};
static JNIEnv environment = &functions;
static jint get_env(JavaVM *vm, void **env, jint version) { *env = &environment; return version != JNI_VERSION_1_6; }
static const struct JNIInvokeInterface invocation = {.GetEnv = get_env};
static JavaVM vm = &invocation;

typedef struct {
    void *callbacks;
    JavaVM *vm;
    JNIEnv *env;
    jobject clazz;
    const char *internalDataPath, *externalDataPath;
} ANativeActivity;
struct android_app {
    void *userData;
    void (*onAppCmd)(struct android_app *, int32_t);
    int32_t (*onInputEvent)(struct android_app *, AInputEvent *);
    ANativeActivity *activity;
    void *config, *savedState;
    size_t savedStateSize;
    ALooper *looper;
    void *inputQueue, *window;
    struct { int32_t left, top, right, bottom; } contentRect;
};
static ANativeActivity activity = {NULL, &vm, NULL, activity_class};
static struct android_app app = {.activity = &activity};
struct android_app *panda_android_app = &app;

void ANativeActivity_setWindowFlags(ANativeActivity *a, uint32_t added, uint32_t removed) {
    expect(a == &activity);
    window_flags = (window_flags | added) & ~removed;
}
static int32_t pandas_handler(struct android_app *a, AInputEvent *e) { expect(a == &app); passed_to_panda++; return 0; }

void set_content_corner(int32_t left, int32_t top) { app.contentRect.left = left; app.contentRect.top = top; }

/* It also runs as the library loads, for a game that is started with no test around it. */
__attribute__((constructor)) void reset(void) {
    const char *external = getenv("STANDIN_EXTERNAL_FILES");
    activity.externalDataPath = external ? strdup(external) : NULL;
    set_content_corner(0, 0);
    app.onInputEvent = pandas_handler;
    rotation = has_cutout_api = has_sensor = 1;
    passed_to_panda = window_flags = sensor_on = samples_sent = samples_taken = 0;
    memset(bars, 0, sizeof bars);
    memset(cutout, 0, sizeof cutout);
}
int32_t send_input(int32_t type, int32_t source, int32_t action, int32_t key, int count, int32_t *ids, float *places) {
    return app.onInputEvent(&app, &(AInputEvent){type, source, action, key, count, ids, places});
}
int32_t send_pad_input(int32_t type, int32_t source, int32_t action, int32_t key, int32_t device, float *axes) {
    return app.onInputEvent(&app, &(AInputEvent){type, source, action, key, 1, .device = device, .axes = axes});
}
void send_sample(float x, float y, float z) {
    if (sensor_on) samples[samples_sent++ % 256] = (ASensorEvent){sizeof(ASensorEvent), .type = 1, .data = {x, y, z}};
}
