<?xml version="1.0" encoding="utf-8"?>
<!--
  Panda3D compiles this itself, and knows only the attributes in its direct/dist/_android.py and
  those that bundle_setup.py adds. staging.py fills in the names that follow a dollar sign.
-->
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    package="$application_id"
    android:versionCode="$version_code"
    android:versionName="$version"
    android:installLocation="auto">

    <uses-sdk android:minSdkVersion="$oldest_api" android:targetSdkVersion="$target_api" />
    <uses-permission android:name="android.permission.INTERNET" />
    <uses-feature android:glEsVersion="0x00030000" android:required="true" />
    <uses-feature android:name="android.hardware.sensor.accelerometer" android:required="false" />

    <!--
      From API 36, only a game keeps its orientation on a tablet, and Back is a key only on request.
      The libraries are unpacked, so that Python can find them with no help from Java.
    -->
    <application
        android:label="Wingover"
        android:icon="@mipmap/ic_launcher"
        android:appCategory="game"
        android:enableOnBackInvokedCallback="false"
        android:extractNativeLibs="true"
        android:hardwareAccelerated="true">

        <!-- Any change that is not listed would restart the activity, and the game with it. -->
        <activity
            android:name="$activity"
            android:exported="true"
            android:launchMode="singleInstance"
            android:screenOrientation="sensorLandscape"
            android:theme="@android:style/Theme.Black.NoTitleBar.Fullscreen"
            android:configChanges="$config_changes">

            <meta-data android:name="android.app.lib_name" android:value="$name" />
            $code_resource
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>
    </application>
</manifest>
