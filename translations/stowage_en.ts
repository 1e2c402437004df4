<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>stowage::ClusterPicture</name>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n node</numerusform>
            <numerusform>%n nodes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stowage::CredentialsPage</name>
    <message numerus="yes">
        <source>Plain text on this disk: %n credential(s). After a move to the keychain, kubectl keeps working.</source>
        <translation>
            <numerusform>Plain text on this disk: %n credential. After a move to the keychain, kubectl keeps working.</numerusform>
            <numerusform>Plain text on this disk: %n credentials. After a move to the keychain, kubectl keeps working.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied. It leaves the clipboard in %n second(s).</source>
        <translation>
            <numerusform>Copied. It leaves the clipboard in %n second.</numerusform>
            <numerusform>Copied. It leaves the clipboard in %n seconds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stowage::DiagnosisList</name>
    <message numerus="yes">
        <source>And %n more. Filter to see them.</source>
        <translation>
            <numerusform>And %n more. Filter to see them.</numerusform>
            <numerusform>And %n more. Filter to see them.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stowage::ExportDialog</name>
    <message numerus="yes">
        <source>Export %n object(s)</source>
        <translation>
            <numerusform>Export %n object</numerusform>
            <numerusform>Export %n objects</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stowage::FilesTab</name>
    <message numerus="yes">
        <source>Overwrite %n file(s)?</source>
        <translation>
            <numerusform>Overwrite %n file?</numerusform>
            <numerusform>Overwrite %n files?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %n file(s).</source>
        <translation>
            <numerusform>Copied %n file.</numerusform>
            <numerusform>Copied %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n file(s).</source>
        <translation>
            <numerusform>Skipped %n file.</numerusform>
            <numerusform>Skipped %n files.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stowage::FindBar</name>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n match</numerusform>
            <numerusform>%n matches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stowage::FindingList</name>
    <message numerus="yes">
        <source>There is a safe way for %n of the losses below.</source>
        <translation>
            <numerusform>There is a safe way for %n of the losses below.</numerusform>
            <numerusform>There is a safe way for %n of the losses below.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more. Review fewer objects at a time to see them.</source>
        <translation>
            <numerusform>And %n more. Review fewer objects at a time to see them.</numerusform>
            <numerusform>And %n more. Review fewer objects at a time to see them.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stowage::Inspector</name>
    <message numerus="yes">
        <source>%n conflict(s) to settle</source>
        <translation>
            <numerusform>%n conflict to settle</numerusform>
            <numerusform>%n conflicts to settle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation>
            <numerusform>%n change</numerusform>
            <numerusform>%n changes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stowage::LogTab</name>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln line</numerusform>
            <numerusform>%Ln lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln line(s)</source>
        <translation>
            <numerusform>%L1 of %Ln line</numerusform>
            <numerusform>%L1 of %Ln lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s)</source>
        <translation>
            <numerusform>%n pod</numerusform>
            <numerusform>%n pods</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stowage::ManyClustersPage</name>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stowage::Reply</name>
    <message numerus="yes">
        <source>no answer for %n second(s)</source>
        <translation>
            <numerusform>no answer for %n second</numerusform>
            <numerusform>no answer for %n seconds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stowage::ReviewDialog</name>
    <message numerus="yes">
        <source>%n invalid step(s), so nothing can be applied</source>
        <translation>
            <numerusform>%n invalid step, so nothing can be applied</numerusform>
            <numerusform>%n invalid steps, so nothing can be applied</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The server accepts %n change(s)</source>
        <translation>
            <numerusform>The server accepts %n change</numerusform>
            <numerusform>The server accepts %n changes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Delete %n object(s)</source>
        <translation>
            <numerusform>&amp;Delete %n object</numerusform>
            <numerusform>&amp;Delete %n objects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Apply %n change(s)</source>
        <translation>
            <numerusform>&amp;Apply %n change</numerusform>
            <numerusform>&amp;Apply %n changes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The server accepts %1 of %n change(s), and checks the rest on the way</source>
        <translation>
            <numerusform>The server accepts %1 of %n change, and checks the rest on the way</numerusform>
            <numerusform>The server accepts %1 of %n changes, and checks the rest on the way</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n change(s) were made</source>
        <translation>
            <numerusform>%1 of %n change made</numerusform>
            <numerusform>%1 of %n changes were made</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stowage::Runner</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The plan has %n invalid step(s). Nothing was written.</source>
        <translation>
            <numerusform>The plan has %n invalid step. Nothing was written.</numerusform>
            <numerusform>The plan has %n invalid steps. Nothing was written.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stowage::StatusBar</name>
    <message numerus="yes">
        <source>Applied %n change(s)</source>
        <translation>
            <numerusform>Applied %n change</numerusform>
            <numerusform>Applied %n changes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stowage::StepBrowser</name>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n object</numerusform>
            <numerusform>%n objects</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stowage::StorageOverviewPage</name>
    <message numerus="yes">
        <source>%n volume(s)</source>
        <translation>
            <numerusform>%n volume</numerusform>
            <numerusform>%n volumes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n claim(s)</source>
        <translation>
            <numerusform>%n claim</numerusform>
            <numerusform>%n claims</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stowage::Tr</name>
    <message numerus="yes">
        <source>%n step(s) cannot run, so nothing was written. The first is %1: %2</source>
        <translation>
            <numerusform>%n step cannot run, so nothing was written. The first is %1: %2</numerusform>
            <numerusform>%n steps cannot run, so nothing was written. The first is %1: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Applied %n change(s).</source>
        <translation>
            <numerusform>Applied %n change.</numerusform>
            <numerusform>Applied %n changes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n byte(s)</source>
        <translation>
            <numerusform>%n byte</numerusform>
            <numerusform>%n bytes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n line</numerusform>
            <numerusform>%n lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n minute(s)</source>
        <translation>
            <numerusform>In %n minute</numerusform>
            <numerusform>In %n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n hour(s)</source>
        <translation>
            <numerusform>In %n hour</numerusform>
            <numerusform>In %n hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n day(s)</source>
        <translation>
            <numerusform>In %n day</numerusform>
            <numerusform>In %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n node</numerusform>
            <numerusform>%n nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gave up after %n minute(s) of waiting until %1.</source>
        <translation>
            <numerusform>Gave up after %n minute of waiting until %1.</numerusform>
            <numerusform>Gave up after %n minutes of waiting until %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n volume(s)</source>
        <translation>
            <numerusform>%n volume</numerusform>
            <numerusform>%n volumes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n claim(s)</source>
        <translation>
            <numerusform>%n claim</numerusform>
            <numerusform>%n claims</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other(s)</source>
        <translation>
            <numerusform>%n other</numerusform>
            <numerusform>%n others</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Protect %n volume(s)</source>
        <translation>
            <numerusform>Protect %n volume</numerusform>
            <numerusform>Protect %n volumes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Apply %n change(s) to %1?</source>
        <translation>
            <numerusform>Apply %n change to %1?</numerusform>
            <numerusform>Apply %n changes to %1?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s) about the storage of all namespaces.</source>
        <translation>
            <numerusform>%n warning about the storage of all namespaces.</numerusform>
            <numerusform>%n warnings about the storage of all namespaces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s) about the storage of the namespace %1.</source>
        <translation>
            <numerusform>%n warning about the storage of the namespace %1.</numerusform>
            <numerusform>%n warnings about the storage of the namespace %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n object</numerusform>
            <numerusform>%n objects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n pod(s) ready</source>
        <translation>
            <numerusform>%1 of %n pod ready</numerusform>
            <numerusform>%1 of %n pods ready</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its volumes have %n disk(s): %1</source>
        <translation>
            <numerusform>Its volumes have %n disk: %1</numerusform>
            <numerusform>Its volumes have %n disks: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stowage::WebSocket</name>
    <message numerus="yes">
        <source>no answer for %n second(s)</source>
        <translation>
            <numerusform>no answer for %n second</numerusform>
            <numerusform>no answer for %n seconds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stowage::WelcomePage</name>
    <message numerus="yes">
        <source>The list on the left has your %n connection(s). None is contacted until you open it, and nothing changes until you have reviewed a plan.</source>
        <translation>
            <numerusform>The list on the left has your %n connection. None is contacted until you open it, and nothing changes until you have reviewed a plan.</numerusform>
            <numerusform>The list on the left has your %n connections. None is contacted until you open it, and nothing changes until you have reviewed a plan.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stowage::WorkloadTree</name>
    <message numerus="yes">
        <source>%n workload(s)</source>
        <translation>
            <numerusform>%n workload</numerusform>
            <numerusform>%n workloads</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stowage::YamlPane</name>
    <message numerus="yes">
        <source>(and %n more)</source>
        <translation>
            <numerusform>(and %n more)</numerusform>
            <numerusform>(and %n more)</numerusform>
        </translation>
    </message>
</context>
</TS>
